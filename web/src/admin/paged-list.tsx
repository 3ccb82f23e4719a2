import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Pager } from "../ui/pager";
import { useLoaded } from "../ui/use-loaded";
import { actions, type Paging } from "./admin-api";

const A_PAGE = 12;

interface Props<T> {
  readonly of: string;
  /** The search field's hint, if the list can be searched. */
  readonly search?: string;
  readonly load: (paging: Paging) => Promise<T>;
  readonly children: (page: T) => ComponentChildren;
}

/** It loads again only after an action, so that no row moves from under the pointer. */
export function PagedList<T extends { total: number }>({ of, search, load, children }: Props<T>) {
  const [{ q, page }, setPlace] = useState({ q: "", page: 0 });
  const wanted = `${actions.value} ${page} ${q}`;
  const { value, error } = useLoaded(wanted, async () => ({
    key: wanted,
    list: await load({ q: q || undefined, offset: page * A_PAGE, limit: A_PAGE }),
  }));
  const list = value?.list;
  const pages = Math.ceil((list?.total ?? 0) / A_PAGE);
  const lastPage = Math.max(pages - 1, 0);
  // An action can take the last page's only row away.
  useEffect(() => {
    if (page > lastPage) setPlace({ q, page: lastPage });
  }, [q, page, lastPage]);
  const turnTo = (next: number) => {
    setPlace({ q, page: next });
    scrollTo(0, 0);
  };
  return (
    <>
      {search && (
        <input
          type="search"
          aria-label={`Search ${of}`}
          placeholder={search}
          onInput={({ currentTarget }) => setPlace({ q: currentTarget.value.trim(), page: 0 })}
        />
      )}
      {(error || !list?.total) && <p class="empty">{error ?? (list ? `No ${of}${q && " match"}.` : "Loading…")}</p>}
      {list && list.total > 0 && (
        <div class="stack" aria-busy={value.key !== wanted}>
          {children(list)}
        </div>
      )}
      <Pager of={of} page={page} pages={pages} onPage={turnTo} />
    </>
  );
}
