import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RoomContext } from "./room-context";

export const CurrentRoom = createContext<RoomContext | undefined>(undefined);

export function useRoom(): RoomContext {
  const room = useContext(CurrentRoom);
  if (!room) throw new Error("This part of the page needs a room.");
  return room;
}
