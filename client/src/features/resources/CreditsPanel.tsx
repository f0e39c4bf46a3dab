import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { quantityOf } from '@contract/numbers';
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
              <Fact label={t('Used')}>{total === null ? String(used) : `${used} of ${total}`}</Fact>
              {left !== null && (
                <Fact label={t('Left')}>
                  {left < 0 ? <Chip tone="danger">Overspent by {-left}</Chip> : String(left)}
                </Fact>
              )}
              {runway_weeks !== null && (
                <Fact label={t('Runway')}>
                  {`${quantityOf(runway_weeks, 'week')} at ${formatHours(weekly_hours)} a week`}
                </Fact>
              )}
            </Properties>
            <p className="muted small">
              A credit is {formatHours(settings.credit_hours)} allocated in a week that has begun.
              {total === null && ' Give the project a total, under Information, to see its runway.'}
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}
