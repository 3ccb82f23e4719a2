/** Whether an event is aimed at a text field, which then has first use of it. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("input:not([type=range]), textarea");
}
