import { CopyPlus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Day, formatWithNames, mondayOf, weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { WEEKS_IN_A_GRID } from '@contract/planning';
import type { Schemas } from '@/lib/api/types';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import type { Option } from '@/ui/Option';
import { Picker } from '@/ui/Picker';
import './Resources.css';

interface GroupHeadingProps {
  href: string;
  /** Offers the lines that the group does not have yet. */
  adds?: { label: string; options: Option[]; onPick: (id: string) => void };
  children: ReactNode;
}

export function GroupHeading({ href, adds, children }: GroupHeadingProps): ReactNode {
  return (
    <th scope="rowgroup">
      <div className="row">
        <Link href={href} className="truncate">
          {children}
        </Link>
        {adds && adds.options.length > 0 && (
          <Picker {...adds} chosen={[]}>
            <IconButton icon={Plus} label={adds.label} className="push-right" />
          </Picker>
        )}
      </div>
    </th>
  );
}

interface PlanGridProps {
  label: string;
  weeks: Day[];
  /** What "Copy last week" covers. Absent if nothing here can be edited. */
  copies?: Omit<Schemas['CopyWeek'], 'week_time_id'>;
  children: ReactNode;
}

export function PlanGrid({ label, weeks, copies, children }: PlanGridProps): ReactNode {
  const api = useApi();
  const thisWeek = mondayOf(useStudio().today);
  const isZoomed = weeks.length > WEEKS_IN_A_GRID;
  const copyInto = async (week_time_id: Day): Promise<void> => {
    const count = await api.post('/v1/member-weekly-resources/copy', {
      body: { ...copies, week_time_id },
    });
    toast(
      count > 0
        ? t(
            'Filled {count, plural, one {# empty cell} other {# empty cells}} from the week before.',
            { count },
          )
        : t('There was nothing to copy into an empty cell.'),
    );
  };
  return (
    <section
      className="plan-grid framed"
      data-weeks={weeks.length}
      data-zoomed={isZoomed}
      tabIndex={0}
      aria-label={label}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{label}</th>
            {weeks.map((week) => (
              <th key={week} scope="col" aria-current={week === thisWeek ? 'date' : undefined}>
                <div className="row">
                  {isZoomed
                    ? formatWithNames(week, { day: '2-digit', month: '2-digit' })
                    : weekOf(week).label}
                  {copies && !isZoomed && (
                    <IconButton
                      icon={CopyPlus}
                      label={t('Copy last week into {week}', { week: weekOf(week).label })}
                      action={() => copyInto(week)}
                    />
                  )}
                </div>
              </th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </section>
  );
}
