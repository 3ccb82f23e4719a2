import icon from "../assets/icon.svg";

export function Brand() {
  return (
    <a class="brand" href="/" aria-label="Petri: all rooms">
      <img src={icon} alt="" width="30" height="30" />
      <span>petri</span>
    </a>
  );
}
