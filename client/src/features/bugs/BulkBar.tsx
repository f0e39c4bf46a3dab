import { LIMITS } from '@contract/limits';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { quantityOf } from '@contract/numbers';
import type { Bug } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { DayPopover } from '@/ui/fields/DayPopover';
import { named, type Option, Picker } from '@/ui/fields/Picker';
import { useProject } from '../projects/project-context';
import { type BugChanges, useBugActions } from './bug-actions';
import { BUG_PRIORITY_OPTIONS, BUG_STATUS_OPTIONS, SEVERITY_OPTIONS } from './bug-looks';
import { assigneeOptions } from './BugMarks';
import { featuresQuery } from './queries';

interface BulkBarProps {
  bugs: Bug[];
  onClear: () => void;
}

export function BulkBar({ bugs, onClear }: BulkBarProps): ReactNode {
  const { project, workers } = useProject();
  const { today } = useStudio();
  const actions = useBugActions();
  const features = useLive(featuresQuery(project.id)).data?.data;

  const change = (changes: BugChanges): void => {
    if (bugs.length > LIMITS.bulkItems)
      return toast(`At most ${LIMITS.bulkItems} bugs can be changed at once`, 'error');
    actions
      .updateMany(bugs, changes)
      .then(
        () =>
          toast(
            `${quantityOf(bugs.length, 'bug')} ${bugs.length === 1 ? 'has' : 'have'} been updated`,
          ),
        toastError,
      );
  };
  const menu = <Value extends string>(
    label: string,
    options: Option<Value>[],
    changesFor: (value: Value) => BugChanges,
  ): ReactNode => (
    <Picker
      label={label}
      options={options}
      chosen={[]}
      onPick={(value) => change(changesFor(value))}
    >
      <Button>{label}</Button>
    </Picker>
  );

  return (
    <div className="bulk-bar row row-wrap" role="group" aria-label="Change the selected bugs">
      <strong role="status">{bugs.length} selected</strong>
      {menu('Status', BUG_STATUS_OPTIONS, (status) => ({ status }))}
      {menu('Assignee', assigneeOptions(workers), (id) => ({ member_id: id || null }))}
      {menu('Severity', SEVERITY_OPTIONS, (severity) => ({ severity }))}
      {menu('Priority', BUG_PRIORITY_OPTIONS, (priority) => ({ priority }))}
      {menu('Feature', named(features), (feature_id) => ({ feature_id }))}
      <DayPopover
        label="Deadline"
        value={null}
        min={today}
        onChange={(deadline) => change({ deadline })}
      >
        <Button>Deadline</Button>
      </DayPopover>
      <IconButton className="push-right" icon={X} label="Clear the selection" onClick={onClear} />
    </div>
  );
}
