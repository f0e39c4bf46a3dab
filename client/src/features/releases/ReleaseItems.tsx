import { Bug as BugIcon, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { isConfirmed } from '@contract/releases';
import { useProject } from '@/features/projects/project-context';
import type { Release, ReleaseItem } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { classes } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { useLiveList } from '@/lib/live/hooks';
import { useSelection } from '@/lib/use-selection';
import { AvatarGroup } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { InlineAdd } from '@/ui/fields/InlineAdd';
import { LoadedItems } from '@/ui/LoadedList';
import { SelectBox } from '@/ui/SelectBox';
import { StatusIcon } from '@/ui/Status';
import { useItemActions } from './item-actions';
import { ItemsBulkBar } from './ItemsBulkBar';
import { releaseItemsQuery } from './queries';

function CompletedMark({ item }: { item: ReleaseItem }): ReactNode {
  const { canWork } = useProject();
  const actions = useItemActions();
  const icon = <StatusIcon status={item.is_completed ? 'COMPLETED' : 'TO_DO'} />;
  if (!canWork)
    return (
      <span
        className="row"
        role="img"
        aria-label={item.is_completed ? t('Completed') : t('Not completed')}
      >
        {icon}
      </span>
    );
  return (
    <button
      type="button"
      className="mark-button"
      aria-label={t('Complete {name}', { name: item.content })}
      aria-pressed={item.is_completed}
      title={item.is_completed ? t('Completed') : t('Mark as complete')}
      onClick={() => actions.toggleCompleted(item)}
    >
      {icon}
    </button>
  );
}

function ItemRow({ item, lead }: { item: ReleaseItem; lead: ReactNode }): ReactNode {
  const { id, content, is_completed, total_issues, open_issues, total_tasks, open_tasks } = item;
  return (
    <div className={useGlowClass(id, 'work-row row')}>
      {lead}
      <CompletedMark item={item} />
      <Link href={useDrawers().hrefOf('release-item', id)} className="work-row-link row">
        <span className={classes('work-name truncate', is_completed && 'muted')}>{content}</span>
        {total_tasks > 0 && (
          <Chip
            icon={SquareCheck}
            tone={open_tasks > 0 ? 'neutral' : 'success'}
            title={t('Linked tasks completed')}
          >
            {total_tasks - open_tasks}/{total_tasks}
          </Chip>
        )}
        {total_issues > 0 && (
          <Chip
            icon={BugIcon}
            tone={open_issues > 0 ? 'danger' : 'success'}
            title={t('{count, plural, one {# linked bug} other {# linked bugs}}', {
              count: total_issues,
            })}
          >
            {open_issues > 0
              ? t('{count} open', { count: open_issues })
              : t('{count} resolved', { count: total_issues })}
          </Chip>
        )}
        <span className="work-row-people">
          <AvatarGroup people={item.members} />
        </span>
      </Link>
    </div>
  );
}

export function ReleaseItems({ release }: { release: Release }): ReactNode {
  const { canWork } = useProject();
  const actions = useItemActions();
  const list = useLiveList(releaseItemsQuery(release.project_id, release.id));
  const shown = list.data?.data ?? [];
  const selection = useSelection(shown.map(({ id }) => id));
  const selected = shown.filter(({ id }) => selection.ids.includes(id));
  const canAdd = canWork && !isConfirmed(release);

  return (
    <>
      <LoadedItems from={list} skeletonRows={Math.min(release.total_items, 8)}>
        {(item) => (
          <ItemRow
            key={item.id}
            item={item}
            lead={
              canWork && (
                <SelectBox
                  label={t('Select {name}', { name: item.content })}
                  records={[item]}
                  selection={selection}
                />
              )
            }
          />
        )}
      </LoadedItems>
      {list.data?.total === 0 && !canAdd && (
        <p className="release-note muted">{t('No items yet.')}</p>
      )}
      {canAdd && (
        <div className="list-section-foot">
          <InlineAdd
            id={`release:${release.id}`}
            label={t('Add item')}
            onAdd={(contents, key) => actions.add(release.id, contents, key)}
          />
        </div>
      )}
      {canWork && selected.length > 0 && (
        <ItemsBulkBar release={release} items={selected} onClear={selection.clear} />
      )}
    </>
  );
}
