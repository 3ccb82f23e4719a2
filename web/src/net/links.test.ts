import { expect, test } from "vitest";
import { type LinkOptions, readLinkOptions, roomPath, shareBase } from "./links";

test("a link keeps all that it asks for, with the host token in the fragment alone", () => {
  const options: LinkOptions = {
    as: "spectator",
    moment: { generation: 0, edit: 3 },
    replay: true,
    bot: "hard",
    hostToken: "a+b/c",
  };
  const url = new URL(roomPath("k7m29qxd", options), "http://localhost");
  expect(readLinkOptions(url)).toEqual(options);
  expect(url.search).toBe("?as=spectator&generation=0&edit=3&replay=1&bot=hard");
});

test("nonsense in a link is ignored", () => {
  expect(readLinkOptions(new URL("http://localhost/r/x?as=host&generation=-1&bot=god"))).toEqual({ replay: false });
});

test.each([
  ["http://localhost:7070", "http://192.168.1.4:7070", "http://192.168.1.4:7070"],
  ["http://127.0.0.1:7070", null, "http://127.0.0.1:7070"],
  ["http://teacher.local:7070", "http://172.17.0.1:7070", "http://teacher.local:7070"],
  ["http://10.0.0.2:7070", "https://life.example/", "https://life.example"],
])("a page at %s, told %s, invites to %s", (page, inviteUrl, base) => {
  expect(shareBase(new URL(page), { inviteUrl })).toBe(base);
});
