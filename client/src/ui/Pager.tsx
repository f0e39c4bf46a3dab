import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Paginator, type PaginatorProps } from 'primereact/paginator';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { pageIn, useUrlState } from '@/lib/url-state';
import { IconButton } from './Button';
import { Tabs } from './Tabs';
import './Table.css';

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
  const page = pageIn(url);
  const lastPage = Math.max(1, Math.ceil(total / rows));
  // PrimeReact leaves a page past the end by itself when the total changes. Back must not return there.
  const goTo = (to: number): void => url.set({ page: String(to) }, { replace: page > lastPage });
  return {
    isShown: rows > 0 && (page > 1 || total > Number(sizes?.[0] ?? rows)),
    first: (page - 1) * rows,
    rows,
    totalRecords: total,
    onPageChange: (event) => goTo((event.page ?? 0) + 1),
    pt: {
      root: {
        className: 'pager row',
        role: 'navigation',
        'aria-label': t('Pages'),
        'data-repeats': true,
      } as object,
    },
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
      CurrentPageReport: () => (
        <span className="muted small push-right">
          {t('Page {page} of {lastPage} · {total, number} in all', { page, lastPage, total })}
        </span>
      ),
      // An old link may name a page past the end, from which PrimeReact's own buttons lead nowhere.
      PrevPageLink: (link) => (
        <IconButton
          icon={ChevronLeft}
          label={t('Previous page')}
          disabled={page === 1}
          onClick={(event) => (page > lastPage ? goTo(lastPage) : link.onClick(event))}
        />
      ),
      NextPageLink: (link) => (
        <IconButton
          icon={ChevronRight}
          label={t('Next page')}
          disabled={page >= lastPage}
          onClick={(event) => link.onClick(event)}
        />
      ),
    },
  };
}

/** For a paged list that is not a `Table`. */
export function Pager({ total, pageSize }: { total: number; pageSize: number }): ReactNode {
  const { isShown, ...paging } = usePaginator(total, pageSize);
  return isShown && <Paginator unstyled {...paging} />;
}
