import { MessageSquareHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf, weekOrder } from '@contract/dates';
import { t } from '@contract/message-text';
import { seesAllReports } from '@contract/points';
import { HIGHEST_RATING } from '@contract/week-reviews';
import { useProject } from '@/features/projects/project-context';
import { usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { PersonName } from '@/ui/Avatar';
import { Drawer } from '@/ui/Drawer';
import { Fact, Properties } from '@/ui/fields/Field';
import { Progress } from '@/ui/Progress';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded, Notice } from '@/ui/States';
import { type Analytics, analyticsQuery } from './queries';
import { Stars } from './Rating';
import type { ReviewProps } from './review-props';

function Answers({
  analytics: { data, total, mean_rating, unanswered },
}: {
  analytics: Analytics;
}): ReactNode {
  const asked = total + unanswered.length;
  if (asked === 0)
    return <EmptyState icon={MessageSquareHeart} title={t('No feedback that you may read')} />;
  return (
    <>
      <Properties>
        <Fact label={t('Answered')}>
          <Progress label={t('Answered')} done={total} total={asked} />
          {t('{part} of {whole}', { part: total, whole: asked })}
        </Fact>
        <Fact label={t('Mean rating')}>
          {mean_rating === null ? (
            <span className="muted">{t('No ratings')}</span>
          ) : (
            <>
              <Stars rating={mean_rating} />
              {t('{part} of {whole}', { part: mean_rating, whole: HIGHEST_RATING })}
            </>
          )}
        </Fact>
        {unanswered.length > 0 && (
          <Fact label={t({ context: 'answered', template: 'Not yet' })}>
            {unanswered.map(({ name }) => name).join(', ')}
          </Fact>
        )}
      </Properties>
      {total === 0 && <EmptyState icon={MessageSquareHeart} title={t('Nothing to read yet')} />}
      {data.map(({ id, member, feedback, rating }) => (
        <section key={id} className="panel">
          <div className="row">
            <PersonName person={member} />
            <span className="push-right">{rating && <Stars rating={rating} />}</span>
          </div>
          <p className="plain-text">{feedback}</p>
        </section>
      ))}
    </>
  );
}

export default function AnalyticsDrawer({ week, onClose }: ReviewProps): ReactNode {
  const { me } = useStudio();
  const { project, canManage } = useProject();
  const analytics = usePaged(analyticsQuery(week));
  const order = weekOrder(project.start_date, week.week_time_id);
  const title =
    order > 0
      ? t('Feedback Analytics - Week {order}', { order })
      : t('Feedback Analytics - {week}', { week: weekOf(week.week_time_id).label });
  return (
    <Drawer isTextOnly label={title} isNarrow onClose={onClose}>
      {!canManage && !seesAllReports(me) && (
        <Notice tone="info">
          {t(
            "These figures cover only you and any team that you lead. The project's leads read everyone's.",
          )}
        </Notice>
      )}
      <Loaded from={analytics}>{(loaded) => <Answers analytics={loaded} />}</Loaded>
      <ShowMore list={analytics} />
    </Drawer>
  );
}
