import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { withDecimalMark } from '@contract/numbers';
import { useProject } from '@/features/projects/project-context';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { Fact, Properties } from '@/ui/fields/Field';
import { Progress } from '@/ui/Progress';
import { Loaded, Skeleton } from '@/ui/States';
import { creditsQuery } from './queries';

export function CreditsPanel(): ReactNode {
  const { project } = useProject();
  const { today, settings } = useStudio();
  return (
    <section className="panel">
      <h2>{t('Credits')}</h2>
      <Loaded
        from={useLive(creditsQuery(project.id, today))}
        skeleton={<Skeleton rows={2} height={20} />}
      >
        {({ total, used, left, weekly_hours, runway_weeks }) => (
          <>
            {total !== null && (
              <Progress
                label={t('Credits used')}
                done={Math.min(used, total)}
                total={total}
                tone={used > total ? 'danger' : 'brand'}
              />
            )}
            <Properties>
              <Fact label={t('Used')}>
                {total === null
                  ? withDecimalMark(used)
                  : t('{part} of {whole}', { part: used, whole: total })}
              </Fact>
              {left !== null && (
                <Fact label={t({ context: 'remaining', template: 'Left' })}>
                  {left < 0 ? (
                    <Chip tone="danger">{t('Overspent by {credits}', { credits: -left })}</Chip>
                  ) : (
                    withDecimalMark(left)
                  )}
                </Fact>
              )}
              {runway_weeks !== null && (
                <Fact label={t('Runway')}>
                  {t('{weeks, plural, one {# week} other {# weeks}} at {hours} a week', {
                    weeks: runway_weeks,
                    hours: formatHours(weekly_hours),
                  })}
                </Fact>
              )}
            </Properties>
            <p className="muted small">
              {t('A credit is {hours} allocated in a week that has begun.', {
                hours: formatHours(settings.credit_hours),
              })}
              {total === null &&
                ` ${t('Give the project a total, under Information, to see its runway.')}`}
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}
