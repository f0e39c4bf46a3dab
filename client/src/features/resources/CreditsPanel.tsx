import { type ReactNode, useState } from 'react';
import { formatDay, weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { withDecimalMark } from '@contract/numbers';
import { useProject } from '@/features/projects/project-context';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { Fact, Properties } from '@/ui/fields/Field';
import { Progress } from '@/ui/Progress';
import { Loaded, Notice, Skeleton } from '@/ui/States';
import { CreditRuleModal } from './CreditRuleModal';
import { creditsQuery } from './queries';

function ruleInWords(rules: Schemas['CreditRule'][], creditHours: number): string {
  const hours = formatHours(creditHours);
  const rule = rules.at(-1);
  if (!rule) return t('A credit is {hours} allocated in a week that has begun.', { hours });
  const day = formatDay(rule.effective_from);
  return rule.used_by === 'APPROVED'
    ? t('From {day}, a credit is {hours} that are billable and approved.', { day, hours })
    : t('From {day}, a credit is {hours} allocated in a week that has begun.', { day, hours });
}

export function CreditsPanel(): ReactNode {
  const { project, canManage, canWork } = useProject();
  const [isChoosing, setIsChoosing] = useState(false);
  const { today, settings } = useStudio();
  return (
    <section className="panel">
      <h2>{t('Credits')}</h2>
      <Loaded
        from={useLive(creditsQuery(project.id, today))}
        skeleton={<Skeleton rows={2} height={20} />}
      >
        {({ total, used, left, weekly_hours, runway_weeks, outlook, rules }) => (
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
              {!!outlook?.planned && (
                <Fact label={t('Planned')}>
                  {t('{planned} more, so {needed} in all', {
                    planned: outlook.planned,
                    needed: outlook.needed,
                  })}
                </Fact>
              )}
              {!!outlook?.tentative && (
                <Fact label={t('Tentative')}>{withDecimalMark(outlook.tentative)}</Fact>
              )}
            </Properties>
            {outlook?.runs_out_week && (
              <Notice tone="warning">
                {t(
                  'The plan outruns the credits in the week {week}, and needs {credits} more in all.',
                  { week: weekOf(outlook.runs_out_week).label, credits: outlook.short },
                )}
              </Notice>
            )}
            <p className="muted small">
              {ruleInWords(rules, settings.credit_hours)}
              {total === null &&
                ` ${t('Give the project a total, under Information, to see its runway.')}`}
            </p>
            {canManage && canWork && (project.tracks_time || rules.length > 0) && (
              <div>
                <Button onClick={() => setIsChoosing(true)}>{t('Choose what uses credits')}</Button>
              </div>
            )}
            {isChoosing && (
              <CreditRuleModal
                current={rules.at(-1)?.used_by ?? 'ALLOCATED'}
                onClose={() => setIsChoosing(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
