import { useSignalEffect } from "@preact/signals";
import { MessageCircle, SendHorizontal } from "lucide-preact";
import { compact, touchScreen } from "../../common/preferences";
import { CHAT_PHRASES, MAX_CHAT_CHARACTERS } from "../../protocol/generated";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { focusBoard } from "../keyboard/focus";
import { useRoom } from "../use-room";
import { ChatLines } from "./chat-lines";
import "./chat.css";

function Phrases() {
  const room = useRoom();
  // On a phone the chat covers the board, and a phrase is all that was wanted of it.
  const say = async (phrase: string) => room.chat.say(phrase) && compact.value && room.show(undefined);
  if (!room.client.colour.value) return <small>Only players can chat in this room.</small>;
  return (
    <div class="phrases">
      {CHAT_PHRASES.map((phrase) => (
        <Button key={phrase} onClick={() => say(phrase)}>
          {phrase}
        </Button>
      ))}
    </div>
  );
}

function Composer() {
  const { chat } = useRoom();
  const label = chat.toTeam.value ? "Say to your team" : "Say to everyone";
  return (
    <Form class="row composer" onSubmit={() => chat.sendDraft()}>
      <input
        aria-label={label}
        placeholder={label}
        maxLength={MAX_CHAT_CHARACTERS}
        autocomplete="off"
        enterKeyHint="send"
        // A keyboard that came up by itself would cover the lines.
        data-focus={!touchScreen.value || undefined}
        value={chat.draft.value}
        onInput={(event) => {
          chat.draft.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Escape" && focusBoard()}
      />
      <Button icon={SendHorizontal} label="Send" />
    </Form>
  );
}

/** It stays while the team is chosen, so that losing a seat cannot turn a private line into a public one. */
function Listeners() {
  const { chat, client, mode } = useRoom();
  const toTeam = chat.toTeam.value;
  const choose = (team: boolean) => {
    chat.toTeam.value = team;
  };
  return toTeam || (mode.hasTeammates && client.colour.value > 0) ? (
    <fieldset class="listeners" aria-label="Who reads it">
      <Button pressed={!toTeam} onClick={() => choose(false)}>
        Everyone
      </Button>
      <Button pressed={toTeam} onClick={() => choose(true)}>
        Your team
      </Button>
    </fieldset>
  ) : null;
}

function Muted() {
  const { chat } = useRoom();
  return chat.muted.value.length > 0 ? (
    <div class="muted-people">
      <small>Muted</small>
      {chat.muted.value.map((muted) => (
        <Button
          key={muted.person}
          icon={MessageCircle}
          label={`Unmute ${muted.name}`}
          onClick={() => chat.unmute(muted)}
        >
          <bdi class="clipped">{muted.name}</bdi>
        </Button>
      ))}
    </div>
  ) : null;
}

/** Beside the board where there is space, and otherwise in a dialog. */
export function ChatPanel() {
  const { chat, client, embedding } = useRoom();
  const allowed = client.info.value.chat;
  useSignalEffect(() => {
    if (chat.unread.value.length > 0) chat.markRead();
  });
  if (allowed === "off") return embedding ? null : <p class="chat-off">Chat is switched off in this room.</p>;
  return (
    <section class="chat" aria-label="Chat">
      <h2>Chat</h2>
      <ChatLines />
      <Muted />
      <Listeners />
      {allowed === "phrases" ? <Phrases /> : <Composer />}
    </section>
  );
}
