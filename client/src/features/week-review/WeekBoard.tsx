import {
  CalendarCheck,
  ChartColumn,
  ClipboardCheck,
  FileText,
  type LucideIcon,
  MessageSquareHeart,
} from 'lucide-react';
import { type ComponentType, type ReactNode } from 'react';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { WEEK_REVIEWS, type WeekReview } from '@contract/week-reviews';
import { Board } from '@/features/board/Board';
import { useBoardView } from '@/features/board/board-view';
import { useProject } from '@/features/projects/project-context';
import { CarriedContext } from '@/features/week-goals/carried-context';
import { lazy, lazyAndPreloaded } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Menu, MenuItem } from '@/ui/Menu';
import { closedWeekQuery } from './closed-week-query';
import type { ReviewProps } from './review-props';
import './WeekReview.css';

const ClosedNotice = lazyAndPreloaded(() => import('./ClosedNotice'));
const CloseWeekDrawer = lazy(() => import('./CloseWeekDrawer'));
const ClientReportDrawer = lazy(() => import('./ClientReportDrawer'));
const FeedbackModal = lazy(() => import('./FeedbackModal'));
const AnalyticsDrawer = lazy(() => import('./AnalyticsDrawer'));

const NONE: never[] = [];

const REVIEWS: Record<
  WeekReview,
  { label: string; icon: LucideIcon; Layer: ComponentType<ReviewProps> }
> = {
  close: { label: t('Close the week'), icon: CalendarCheck, Layer: CloseWeekDrawer },
  report: { label: t('Client report'), icon: FileText, Layer: ClientReportDrawer },
  feedback: { label: t('Give feedback'), icon: MessageSquareHeart, Layer: FeedbackModal },
  analytics: { label: t('Feedback Analytics'), icon: ChartColumn, Layer: AnalyticsDrawer },
};

/** The board, with the buttons and drawers of the week's review. */
export function WeekBoard(): ReactNode {
  const url = useUrlState();
  const { me, today } = useStudio();
  const { project, canWork, canManage } = useProject();
  const { week: week_time_id } = useBoardView();
  const week =
    week_time_id && week_time_id <= today ? { project_id: project.id, week_time_id } : undefined;

  const closed = useLive(
    onlyIf(
      !!week,
      closedWeekQuery({ project_id: project.id, week_time_id: week_time_id ?? today }),
    ),
  ).data?.data[0];

  const isAllowed = {
    close: canManage && canWork,
    report: true,
    feedback: canWork,
    analytics: isStaff(me),
  };
  const offered = WEEK_REVIEWS.filter((review) => isAllowed[review]);
  const open = url.choice('review', offered);
  const shown = open && REVIEWS[open];

  const menu = week && (
    <Menu
      trigger={
        <Button icon={ClipboardCheck} aria-label={t('Review the week')}>
          <span className="wide-only">{t('Review')}</span>
        </Button>
      }
    >
      {offered.map((review) => (
        <MenuItem key={review} icon={REVIEWS[review].icon} onSelect={() => url.set({ review })}>
          {REVIEWS[review].label}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <>
      <CarriedContext value={closed?.carried ?? NONE}>
        <Board weekTools={menu} notice={closed && <ClosedNotice closed={closed} />} />
      </CarriedContext>

      {week && shown && (
        <shown.Layer
          key={week_time_id}
          week={week}
          onClose={() => url.set({ review: null }, { replace: true })}
        />
      )}
    </>
  );
}
