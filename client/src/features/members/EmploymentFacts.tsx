import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Profile } from '@/lib/api/types';
import { Fact } from '@/ui/fields/Field';
import { describePeriod } from './employment-words';

/** Read-only. They are edited on HR's People page. */
export function EmploymentFacts({ of: member }: { of: Profile }): ReactNode {
  const periods = (member.employment ?? []).map(describePeriod);
  return (
    <>
      <Fact label={t('Employee code')}>{member.employee_code}</Fact>
      <Fact label={t('Parking')}>{member.has_parking ? t('Enrolled') : t('Not enrolled')}</Fact>
      <Fact label={t({ context: 'periods', template: 'Employed' })}>
        {periods.length > 0 && (
          <ul>
            {periods.map((period) => (
              <li key={period}>{period}</li>
            ))}
          </ul>
        )}
      </Fact>
    </>
  );
}
