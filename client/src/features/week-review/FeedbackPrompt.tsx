import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { mondayOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { lazy } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { ProjectName } from '@/ui/Avatar';
import { dueFeedbackQuery } from './queries';
import './WeekReview.css';

const FeedbackModal = lazy(() => import('./FeedbackModal'));

export function FeedbackPrompt(): ReactNode {
  const url = useUrlState();
  const { today } = useStudio();
  const due = useLive(dueFeedbackQuery(today)).data?.data ?? [];
  const open = due.find(({ id }) => id === url.text('feedback'));
  if (!due[0]) return null;
  return (
    <section className="panel">
      <h2>
        {due[0].week_time_id === mondayOf(today)
          ? t('How was your week?')
          : t('How was last week?')}
      </h2>
      <div>
        {due.map((project) => (
          <Link
            key={project.id}
            className="review-line hoverable row"
            href={url.hrefWith({ feedback: project.id })}
          >
            <ProjectName project={project} />
            <span className="muted small push-right">{t('Give feedback')}</span>
          </Link>
        ))}
      </div>

      {open && (
        <FeedbackModal
          key={open.id}
          week={{ project_id: open.id, week_time_id: open.week_time_id }}
          projectName={open.name}
          onClose={() => url.set({ feedback: null }, { replace: true })}
        />
      )}
    </section>
  );
}
