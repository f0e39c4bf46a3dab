import { OctagonAlert, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import { Link } from 'wouter';
import type { Schemas } from '@/lib/api/types';
import RelateDialog from './RelateDialog';
import { type Relation, blockedQuery, relationsQuery } from './queries';
import { type Side, type SideName, SIDE_OPTIONS, SIDES } from './relation-sides';
import { workedProjectsQuery } from '../projects/queries';
import './Relations.css';
import { useDrawers } from '@/lib/drawers';
import { useLiveCache, useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { toastWithUndo, toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { Picker } from '@/ui/Picker';
import { StatusIcon } from '@/ui/Status';
import { leaveOpenForm } from '@/ui/form-guard';
import { workStatusLabelOf, taskStatusOf } from '@contract/bugs';
import { recordPath } from '@contract/pages';
import { isClient } from '@contract/people';
import { affectedBy } from '@contract/relations';
import { isClosedWork } from '@contract/tasks';
import { useProject } from '../projects/project-context';

type Work = Pick<Schemas['Bug'], 'id' | 'project_id' | 'prefix_code' | 'week_goal_id'> & {
  status: string;
};

const ORDER: Side[] = Object.values(SIDES);

function sideOf({ type, from_id }: Relation, id: string): Side {
  return (
    ORDER.find((side) => side.type === type && side.isFrom === (from_id === id)) ?? SIDES.relatedTo
  );
}

function Row({ relation, record }: { relation: Relation; record: Work }): ReactNode {
  const cache = useLiveCache();
  const drawers = useDrawers();
  const { me } = useStudio();
  const worked = useLive(onlyIf(!isClient(me), workedProjectsQuery())).data?.data ?? [];
  const { id, type, from, to } = relation;
  const other = from.id === record.id ? to : from;
  const mayRemove = affectedBy(type, from, to).some(({ project_id }) =>
    worked.some((each) => each.id === project_id),
  );
  const remove = async (): Promise<void> => {
    await cache.api.delete('/v1/relations/{id}', { id });
    const body = { type, from_id: from.id, to_id: to.id };
    toastWithUndo(t('The relation has been removed.'), () =>
      cache.api.post('/v1/relations', { body }),
    );
    await cache.readAgain('relation');
  };
  const status = textOf(workStatusLabelOf(other.kind, taskStatusOf(other.status)));
  return (
    <li className="relation row">
      <span className="relation-side muted small">{sideOf(relation, record.id).label}</span>
      <span className="row" role="img" aria-label={status} title={status}>
        <StatusIcon status={taskStatusOf(other.status)} />
      </span>
      <Link
        className="relation-link row"
        href={recordPath(other.kind, other)}
        onClick={(event) => {
          event.preventDefault();
          leaveOpenForm(() => drawers.open(other.kind, other.id));
        }}
      >
        <span className="work-code muted small">{other.prefix_code}</span>
        <span className="truncate">{other.name}</span>
      </Link>
      {mayRemove && (
        <IconButton
          icon={X}
          label={t('Remove the relation to {code}', { code: other.prefix_code })}
          onClick={() => void remove().catch(toastError)}
        />
      )}
    </li>
  );
}

/** What blocks the record without being among its relations. */
function OtherBlocks({ record, relations }: { record: Work; relations: Relation[] }): ReactNode {
  const drawers = useDrawers();
  const blocked = useLive(blockedQuery(record.project_id)).data;
  if (!blocked || isClosedWork(record)) return null;
  const shown = relations.filter(
    ({ type, from, to_id }) => type === 'BLOCKS' && to_id === record.id && !isClosedWork(from),
  );
  const goalId = blocked.goal_ids.find((id) => id === record.week_goal_id);
  return (
    <>
      {goalId && (
        <li className="relation row">
          <OctagonAlert data-tone="danger" aria-hidden />
          <button
            type="button"
            className="text-link"
            onClick={() => leaveOpenForm(() => drawers.open('goal', goalId))}
          >
            {t("Blocked by its goal's blocker")}
          </button>
        </li>
      )}
      {(blocked.records.find(({ id }) => id === record.id)?.total ?? 0) > shown.length && (
        <li className="relation row">
          <OctagonAlert data-tone="danger" aria-hidden />
          {t('Blocked by work in a project that you cannot see')}
        </li>
      )}
    </>
  );
}

export function Relations({ record }: { record: Work }): ReactNode {
  const { canWork } = useProject();
  const [side, setSide] = useState<SideName>();
  const relations = useLive(relationsQuery(record.id)).data;
  const placeOf = (relation: Relation): number => ORDER.indexOf(sideOf(relation, record.id));
  return (
    <section className="relations" aria-label={t('Relations')}>
      <ul>
        {relations && <OtherBlocks record={record} relations={relations} />}
        {relations
          ?.toSorted((a, b) => placeOf(a) - placeOf(b))
          .map((relation) => (
            <Row key={relation.id} relation={relation} record={record} />
          ))}
      </ul>
      {canWork && (
        <Picker label={t('Relation')} options={SIDE_OPTIONS} chosen={[]} onPick={setSide}>
          <Button variant="ghost" icon={Plus}>
            {t('Add relation')}
          </Button>
        </Picker>
      )}
      {side && <RelateDialog record={record} side={side} onClose={() => setSide(undefined)} />}
    </section>
  );
}
