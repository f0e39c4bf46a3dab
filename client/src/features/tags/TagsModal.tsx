import { Globe, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { isStaff } from '@contract/people';
import { canChangeStudioTag, TAG_COLOR_LABELS, TAG_COLORS } from '@contract/tags';
import type { Schemas } from '@/lib/api/types';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { useLiveCache, usePaged } from '@/lib/live/hooks';
import { seenIn } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirm, confirmDeletion } from '@/ui/Confirmation';
import { LoadedItems } from '@/ui/LoadedList';
import { Modal } from '@/ui/Modal';
import { labelled, Picker } from '@/ui/Picker';
import { useProject } from '../projects/project-context';
import { type Tag, tagsQuery } from './queries';
import { TagDot } from './TagChips';

const COLOR_OPTIONS = labelled(TAG_COLORS, TAG_COLOR_LABELS).map((option) => ({
  ...option,
  icon: <TagDot color={option.value} />,
}));

function TagRow({ tag }: { tag: Tag }): ReactNode {
  const { me } = useStudio();
  const cache = useLiveCache();
  const { id, name, color, project_id } = tag;
  const mayChange = !!project_id || canChangeStudioTag(me, tag);
  const settle = (write: Promise<unknown>): void =>
    void write.then(() => cache.readAgain('tag'), toastError);
  const change = (changes: Pick<Schemas['UpdateTag'], 'name' | 'color' | 'project_id'>): void =>
    settle(
      cache.api.put('/v1/tags/{id}', { id, body: { ...changes, expected: seenIn(tag, changes) } }),
    );

  const share = async (): Promise<void> => {
    const question = {
      title: t('Make this tag studio-wide?'),
      message: t('Every project can then use "{name}". That cannot be taken back.', { name }),
      yes: t('Make it studio-wide'),
    };
    if (await confirm(question)) change({ project_id: null });
  };
  const remove = async (): Promise<void> => {
    if (
      await confirmDeletion(
        msg('tag'),
        t('"{name}" comes off every task and bug that has it.', { name }),
      )
    )
      settle(cache.api.delete('/v1/tags/{id}', { id }));
  };
  // A name that is accepted comes back with the tag.
  const rename = (box: HTMLInputElement): void => {
    const typed = box.value.trim();
    box.value = name;
    if (typed && typed !== name) change({ name: typed });
  };

  return (
    <li className="tag-row row">
      <Picker
        label={t('Colour')}
        options={COLOR_OPTIONS}
        chosen={[color]}
        onPick={(next) => change({ color: next })}
      >
        <button
          type="button"
          className="mark-button"
          aria-label={t('Colour of {name}', { name })}
          disabled={!mayChange}
        >
          <TagDot color={color} />
        </button>
      </Picker>
      <input
        key={name}
        className="control"
        aria-label={t('Name of {name}', { name })}
        defaultValue={name}
        readOnly={!mayChange}
        onBlur={({ target }) => rename(target)}
        onKeyDown={(event) => isPlainEnter(event) && event.currentTarget.blur()}
      />
      {!project_id && <Chip icon={Globe}>{t('Studio-wide')}</Chip>}
      {project_id && isStaff(me) && (
        <IconButton
          icon={Globe}
          label={t('Make {name} studio-wide', { name })}
          onClick={() => void share()}
        />
      )}
      {mayChange && (
        <IconButton
          icon={Trash2}
          label={t('Delete {name}', { name })}
          onClick={() => void remove()}
        />
      )}
    </li>
  );
}

export function TagsModal({ onClose }: { onClose: () => void }): ReactNode {
  const list = usePaged(tagsQuery(useProject().project.id));
  return (
    <Modal title={t('Tags')} onClose={onClose}>
      <LoadedItems
        as="ul"
        className="stack"
        from={list}
        empty={t('No tags yet. Type a name into the Tags field of a task or a bug to make one.')}
      >
        {(tag) => <TagRow key={tag.id} tag={tag} />}
      </LoadedItems>
    </Modal>
  );
}
