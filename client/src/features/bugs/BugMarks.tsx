import { hasResolvedToggle, isBugOverdue } from '@contract/bugs';
import { Circle, CircleCheck, Paperclip, UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Bug, Person } from '@/lib/api/types';
import { focusIfLost } from '@/lib/dom/focus';
import { formatHours } from '@/lib/format';
import { useStudio } from '@/lib/studio';
import { toast, toastError } from '@/lib/toasts';
import { Avatar, AvatarGroup } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { DueMark } from '@/ui/DueMark';
import { DayPopover } from '@/ui/fields/DayPopover';
import type { Option } from '@/ui/Option';
import { Picker } from '@/ui/Picker';
import { CommentCount } from '../comments/CommentCount';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import { useBugActions, useCanEditBug } from './bug-actions';
import { BlockedMark } from '../relations/BlockedMark';
import { TagChips } from '../tags/TagChips';

const NOBODY = '';

export const assigneeOptions = (people: readonly Person[]): Option[] => [
  { value: NOBODY, label: t('Nobody') },
  ...personOptions(people),
];

export function BugDeadline({ bug }: { bug: Bug }): ReactNode {
  const { today } = useStudio();
  const { canWork } = useProject();
  const bugs = useBugActions();
  const mark = <DueMark day={bug.deadline} isLate={isBugOverdue(bug, today)} />;
  if (!canWork) return mark;
  return (
    <DayPopover
      label={t('Deadline')}
      value={bug.deadline}
      min={today}
      onChange={(deadline) =>
        void bugs
          .update(bug, { deadline })
          .then(() => toast(t('Deadline has been updated')), toastError)
      }
    >
      <button type="button" className="mark-button">
        <span className="visually-hidden">{t('Change the deadline.')} </span>
        {mark}
      </button>
    </DayPopover>
  );
}

export function BugAssignee({ bug }: { bug: Bug }): ReactNode {
  const { canWork, assignable } = useProject();
  const bugs = useBugActions();
  if (!canWork)
    return (
      <span className="bug-assignee">
        <AvatarGroup people={bug.member ? [bug.member] : []} />
      </span>
    );

  const label = bug.member
    ? t('Assignee: {name}', { name: bug.member.name })
    : t('Assignee: nobody');
  const assign = (id: string): void =>
    void bugs
      .update(bug, { member_id: id || null })
      .then(() => toast(t('Assignee has been updated')), toastError);
  return (
    <Picker
      label={t('Assignee')}
      options={assigneeOptions(assignable)}
      chosen={[bug.member_id ?? NOBODY]}
      onPick={assign}
    >
      <button type="button" className="mark-button bug-assignee" aria-label={label} title={label}>
        {bug.member ? <Avatar of={bug.member} /> : <UserRoundPlus aria-hidden />}
      </button>
    </Picker>
  );
}

/** Resolving moves a bug to another lane, or off the page. The focus follows it, or goes to a neighbour. */
function passFocusOnRemoval(button: HTMLButtonElement): () => void {
  return () => {
    if (document.activeElement !== button) return;
    const item = button.closest('.work-card, .work-row');
    const href = CSS.escape(item?.querySelector('a')?.getAttribute('href') ?? '');
    const links = [...document.querySelectorAll<HTMLElement>('main a')];
    const place = links.findIndex((link) => item?.contains(link));
    const neighbours = [links[place + 1], links[place - 1]];
    focusIfLost(
      () =>
        document.querySelector<HTMLElement>(`main a[href="${href}"]`) ??
        neighbours.find((link) => link?.isConnected),
    );
  };
}

export function ResolvedToggle({ bug }: { bug: Bug }): ReactNode {
  const bugs = useBugActions();
  const canEdit = useCanEditBug(bug);
  if (!hasResolvedToggle(bug.status) || (!canEdit && !bug.is_resolved)) return null;
  const mark = (
    <Chip
      tone={bug.is_resolved ? 'success' : 'brand'}
      icon={bug.is_resolved ? CircleCheck : Circle}
    >
      {bug.is_resolved ? t('Resolved') : t('Resolve')}
    </Chip>
  );
  if (!canEdit) return mark;
  return (
    <button
      ref={passFocusOnRemoval}
      type="button"
      className="mark-button"
      aria-pressed={bug.is_resolved}
      onClick={() => void bugs.setResolved(bug, !bug.is_resolved)}
    >
      {mark}
    </button>
  );
}

export function BugDetails({ bug }: { bug: Bug }): ReactNode {
  const media = bug.image_links.length + bug.video_links.length;
  return (
    <>
      <BlockedMark of={bug} />
      <TagChips tags={bug.tags} />
      {bug.estimate_hour > 0 && (
        <Chip>{t('Estimation: {hours}', { hours: formatHours(bug.estimate_hour) })}</Chip>
      )}
      {media > 0 && (
        <Chip icon={Paperclip} title={t('Screenshots and videos')}>
          {media}
        </Chip>
      )}
      <CommentCount id={bug.id} />
    </>
  );
}
