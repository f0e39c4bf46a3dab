import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Day } from '@contract/dates';
import { t } from '@contract/message-text';
import type { Viewer } from '@contract/people';
import type { Person } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { KpiLogModal } from './KpiLogModal';
import type { Kpi } from './queries';

export const writesFiguresOf = (kpi: Kpi, member: Person, me: Viewer): boolean =>
  kpi.can_manage || member.id === me.id;

interface LogValueProps {
  kpi: Kpi;
  member: Person;
  /** The last day of the range on show. */
  until?: Day;
}

/** Shown only where a value can be logged. */
export function LogValueButton({ kpi, member, until }: LogValueProps): ReactNode {
  const { me } = useStudio();
  const [isOpen, setIsOpen] = useState(false);
  const canLog =
    kpi.is_running && kpi.assignee_ids.includes(member.id) && writesFiguresOf(kpi, member, me);
  return (
    <>
      {canLog && (
        <Button
          icon={Plus}
          aria-label={t('Log {kpi} for {name}', { kpi: kpi.name, name: member.name })}
          onClick={() => setIsOpen(true)}
        >
          {t('Log')}
        </Button>
      )}
      {isOpen && (
        <KpiLogModal kpi={kpi} member={member} until={until} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
