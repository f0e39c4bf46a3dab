import type { ReactNode } from 'react';
import type { Profile } from '@/lib/api/types';
import { Fact } from '@/ui/fields/Field';
import { describePeriod } from './employment-words';

/** Read-only. They are edited on HR's People page. */
export function EmploymentFacts({ of: member }: { of: Profile }): ReactNode {
  const periods = (member.employment ?? []).map(describePeriod);
  return (
    <>
      <Fact label="Employee code">{member.employee_code}</Fact>
      <Fact label="Parking">{member.has_parking ? 'Enrolled' : 'Not enrolled'}</Fact>
      <Fact label="Employed">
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
