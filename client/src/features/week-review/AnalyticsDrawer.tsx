import { MessageSquareHeart, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { HIGHEST_RATING } from '@contract/week-reviews';
import { useProject } from '@/features/projects/project-context';
import { weekTitle } from '@/features/weeks/week-options';
import { useLive } from '@/lib/live/hooks';
import { PersonName } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { Progress } from '@/ui/Progress';
import { EmptyState, Loaded } from '@/ui/States';
import { type Analytics, analyticsQuery } from './queries';
import type { ReviewProps } from './review-props';

function Answers({
  analytics: { data, total, mean_rating, unanswered },
}: {
  analytics: Analytics;
}): ReactNode {
  const asked = total + unanswered.length;
  if (asked === 0)
    return <EmptyState icon={MessageSquareHeart} title="No feedback that you may read" />;
  return (
    <>
      <Properties>
        <Fact label="Answered">
          <Progress label="Answered" done={total} total={asked} />
          {total} of {asked}
        </Fact>
        <Fact label="Mean rating">
          {mean_rating !== null && `${mean_rating} of ${HIGHEST_RATING}`}
        </Fact>
        <Fact label="Not yet">{unanswered.map(({ name }) => name).join(', ')}</Fact>
      </Properties>
      {data.map(({ id, member, feedback, rating }) => (
        <section key={id} className="panel">
          <div className="row">
            <PersonName person={member} />
            <span className="push-right">
              {rating && (
                <Chip icon={Star} title="Rating">
                  {rating}
                </Chip>
              )}
            </span>
          </div>
          <p className="plain-text">{feedback}</p>
        </section>
      ))}
    </>
  );
}

export default function AnalyticsDrawer({ week, onClose }: ReviewProps): ReactNode {
  const title =
    weekTitle(useProject().project, week.week_time_id) ?? weekOf(week.week_time_id).label;
  return (
    <Drawer label={`Feedback Analytics - ${title}`} isNarrow onClose={onClose}>
      <Loaded from={useLive(analyticsQuery(week))}>
        {(analytics) => <Answers analytics={analytics} />}
      </Loaded>
    </Drawer>
  );
}
