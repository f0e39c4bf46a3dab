import { Paginator, type PaginatorProps } from 'primereact/paginator';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useUrlState } from '@/lib/url-state';
import { usePageControls } from './page-controls';
import { Tabs } from './Tabs';

interface Paging extends Pick<
  PaginatorProps,
  'first' | 'rows' | 'totalRecords' | 'template' | 'pt'
> {
  isShown: boolean;
  onPageChange: (event: { page?: number }) => void;
}

/** Props for PrimeReact's paginator, which keep the page number in the URL. */
export function usePaginator(total: number, rows = 0, sizes?: readonly string[]): Paging {
  const url = useUrlState();
  const { page, goTo, bar, report, previous, next } = usePageControls(total, rows);
  return {
    isShown: rows > 0 && (page > 1 || total > Number(sizes?.[0] ?? rows)),
    first: (page - 1) * rows,
    rows,
    totalRecords: total,
    onPageChange: (event) => goTo((event.page ?? 0) + 1),
    pt: { root: bar },
    template: {
      layout: `${sizes ? 'RowsPerPageDropdown ' : ''}CurrentPageReport PrevPageLink NextPageLink`,
      RowsPerPageDropdown: () => (
        <Tabs
          variant="segments"
          label={t('Rows on a page')}
          tabs={sizes?.map((size) => ({ value: size, label: size })) ?? []}
          value={String(rows)}
          onChange={(size) => url.set({ size, page: null })}
        />
      ),
      CurrentPageReport: () => report,
      PrevPageLink: () => previous,
      NextPageLink: () => next,
    },
  };
}

/** For a paged list that is not a `Table`. */
export function Pager({ total, pageSize }: { total: number; pageSize: number }): ReactNode {
  const { isShown, ...paging } = usePaginator(total, pageSize);
  return isShown && <Paginator unstyled {...paging} />;
}
