import { Rocket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BUG_STATUS_LABELS } from '@contract/bugs';
import { t, textOf } from '@contract/message-text';
import { useBugActions } from '@/features/bugs/bug-actions';
import { BugStatusIcon, SeverityIcon } from '@/features/bugs/bug-icons';
import { bugsQuery } from '@/features/bugs/queries';
import type { Bug, ReleaseItem } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useLiveList } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { Chip } from '@/ui/Chip';
import { SearchBox } from '@/ui/fields/SearchBox';
import { LoadedItems } from '@/ui/LoadedList';
import { FormModal } from '@/ui/Modal';

interface ChoiceProps {
  bug: Bug;
  isLinked: boolean;
  isChosen: boolean;
  onToggle: () => void;
}

function Choice({ bug, isLinked, isChosen, onToggle }: ChoiceProps): ReactNode {
  return (
    <label className="bug-choice hoverable row">
      <input
        type="checkbox"
        checked={isLinked || isChosen}
        disabled={isLinked}
        onChange={onToggle}
      />
      <SeverityIcon severity={bug.severity} isAlone />
      <span className="work-code muted small wide-only">{bug.prefix_code}</span>
      <span className="bug-choice-title truncate">{bug.title}</span>
      {bug.release_item && !isLinked && (
        <span className="work-row-note row">
          <Chip
            icon={Rocket}
            title={t('Linking moves it from {name}', { name: bug.release_item.name })}
          >
            {bug.release_item.name}
          </Chip>
        </span>
      )}
      <span
        className="row"
        role="img"
        aria-label={textOf(BUG_STATUS_LABELS[bug.status])}
        title={textOf(BUG_STATUS_LABELS[bug.status])}
      >
        <BugStatusIcon status={bug.status} />
      </span>
    </label>
  );
}

export function LinkBugsModal({
  item,
  onClose,
}: {
  item: ReleaseItem;
  onClose: () => void;
}): ReactNode {
  const actions = useBugActions();
  const [title, setTitle] = useState<string>();
  const list = useLiveList(
    bugsQuery(
      { project_id: item.project_id, title: title?.trim() || undefined },
      useStudio().today,
    ),
  );

  // Stores whole bugs, so that a choice survives a new search.
  const form = useForm<{ bugs: Bug[] }>({
    record: { bugs: [] },
    submit: async ({ values: { bugs } }) => {
      if (bugs.length === 0) throw new Error(t('Choose at least one bug'));
      const current = bugs.map((bug) => list.data?.data.find(({ id }) => id === bug.id) ?? bug);
      await actions.updateMany(current, { release_item_id: item.id });
      toast(t('Link bugs successfully!'));
      onClose();
    },
  });
  const chosen = form.values.bugs;
  const isChosen = (bug: Bug): boolean => chosen.some(({ id }) => id === bug.id);
  const toggle = (bug: Bug): void =>
    form.set({ bugs: isChosen(bug) ? chosen.filter(({ id }) => id !== bug.id) : [...chosen, bug] });

  return (
    <FormModal
      title={t('Link bugs')}
      isWide
      confirmLabel={
        chosen.length > 0
          ? t('Link {count, plural, one {# bug} other {# bugs}}', { count: chosen.length })
          : t({ context: 'verb', template: 'Link' })
      }
      form={form}
      onClose={onClose}
    >
      <SearchBox
        label={t('Find by title or code')}
        value={title}
        onChange={(typed) => setTitle(typed ?? undefined)}
      />
      <div className="bug-choices" role="group" aria-label={t('Bugs')}>
        <LoadedItems
          from={list}
          empty={title ? t('No bug matches.') : t('This project has no bugs.')}
        >
          {(bug) => (
            <Choice
              key={bug.id}
              bug={bug}
              isLinked={bug.release_item_id === item.id}
              isChosen={isChosen(bug)}
              onToggle={() => toggle(bug)}
            />
          )}
        </LoadedItems>
      </div>
    </FormModal>
  );
}
