import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "../../state/table";

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This part of the page needs a room.");
  return table;
}
