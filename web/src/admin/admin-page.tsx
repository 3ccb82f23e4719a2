import { LogOut, RefreshCw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { setTitle } from "../net/site";
import { Brand } from "../ui/brand";
import { Button } from "../ui/button";
import { Feedback, PageToasts } from "../ui/feedback";
import { Form } from "../ui/fields";
import { actions, setToken, signIn, token, tokenRefusal } from "./admin-api";
import { Sections } from "./sections";
import { useKeptFocus } from "./use-kept-focus";
import "./admin.css";

function SignIn() {
  return (
    <Form class="stack sign-in" onSubmit={(field) => signIn(field("token"))}>
      <label class="field">
        Admin token
        <input name="token" type="password" required autocomplete="current-password" />
      </label>
      <small>The one that the server was started with. This tab keeps it until you close it.</small>
      {tokenRefusal.value && (
        <p class="note refusal" role="alert">
          {tokenRefusal.value}
        </p>
      )}
      <Button look="primary">Sign in</Button>
    </Form>
  );
}

export function AdminPage() {
  useEffect(() => setTitle("Operator"), []);
  const main = useKeptFocus("li:not(li li)");
  return (
    <div class="admin stack">
      <header class="row wrap">
        <Brand />
        <div class="row">
          <h1>Operator</h1>
          {token.value && (
            <>
              <Button icon={RefreshCw} label="Refresh" onClick={() => actions.value++} />
              <Button icon={LogOut} label="Sign out" onClick={() => setToken("")} />
            </>
          )}
        </div>
      </header>
      <main ref={main} class="stack">
        {token.value ? <Sections /> : <SignIn />}
      </main>
      <PageToasts />
      <Feedback />
    </div>
  );
}
