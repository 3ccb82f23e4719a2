import { render } from "preact";

render(<h1>Petri</h1>, document.body);
