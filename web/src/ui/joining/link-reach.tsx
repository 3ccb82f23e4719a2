import { BASE_URL } from "../../common/base-url";
import type { ServerInfo } from "../../net/api";
import { isLoopback, LOBBY_PATH, shareLink } from "../../net/links";
import { pickAddress } from "../../net/picked-address";

/** Goes under a link to share: how to make it work on other machines, where the host can do something about that. */
export function LinkReach({ server }: { server: ServerInfo | undefined }) {
  if (!server) return null;
  const shown = new URL(shareLink(LOBBY_PATH, server));
  if (isLoopback(shown) && server.openCommand) {
    return (
      <p class="note">
        This link works only on this machine. To let others in, restart Petri with <code>{server.openCommand}</code>
      </p>
    );
  }
  const choices = server.inviteChoices.map(({ url, adapter }) => ({ url, place: new URL(url), name: adapter }));
  if (choices.length && !isLoopback(BASE_URL) && !choices.some(({ place }) => place.host === BASE_URL.host))
    choices.push({ url: "", place: BASE_URL, name: "this page" });
  return choices.length > 1 ? (
    <label class="field link-reach">
      If others cannot open it, try another address
      <select onChange={(event) => pickAddress(event.currentTarget.value)}>
        {choices.map(({ url, place, name }) => (
          <option key={url} value={url} selected={place.host === shown.host}>
            {place.hostname} ({name})
          </option>
        ))}
      </select>
    </label>
  ) : null;
}
