import { shortcutsOf } from "../keyboard/shortcuts";
import { useRoom } from "../use-room";

export function KeyList() {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, and holds nothing else that a keyboard could focus.
    <div class="key-list" tabIndex={0}>
      {Object.entries(shortcutsOf(useRoom())).map(([heading, shortcuts]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <dl>
            {shortcuts.map(({ keys, shown = keys, does }) => (
              <div key={does} class="row spread">
                <dt>{does}</dt>
                <dd>
                  {shown.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
