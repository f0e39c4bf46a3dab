import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { pageIn, useUrlState } from '@/lib/url-state';
import { IconButton } from './Button';
import './Table.css';

interface PageControls {
  page: number;
  goTo: (page: number) => void;
  /** For the element around the controls. */
  bar: object;
  report: ReactNode;
  previous: ReactNode;
  next: ReactNode;
}

/** The page number is kept in the URL. */
export function usePageControls(total: number, rows: number): PageControls {
  const url = useUrlState();
  const page = pageIn(url);
  const lastPage = Math.max(1, Math.ceil(total / rows));
  // An old link may name a page past the end. Back must not return there.
  const goTo = (to: number): void => url.set({ page: String(to) }, { replace: page > lastPage });
  return {
    page,
    goTo,
    bar: {
      className: 'pager row',
      role: 'navigation',
      'aria-label': t('Pages'),
      'data-repeats': true,
    },
    report: (
      <span className="muted small push-right">
        {t('Page {page} of {lastPage} · {total, number} in all', { page, lastPage, total })}
      </span>
    ),
    previous: (
      <IconButton
        icon={ChevronLeft}
        label={t('Previous page')}
        disabled={page === 1}
        onClick={() => goTo(Math.min(page - 1, lastPage))}
      />
    ),
    next: (
      <IconButton
        icon={ChevronRight}
        label={t('Next page')}
        disabled={page >= lastPage}
        onClick={() => goTo(page + 1)}
      />
    ),
  };
}
