import type { VersionedRecord } from '@contract/realtime';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { BlockerDrawer } from '@/features/blockers/BlockerDrawer';
import { GoalBlockers } from '@/features/blockers/BlockerRow';
import { blockerQuery } from '@/features/blockers/queries';
import { BugDrawer } from '@/features/bugs/BugDrawer';
import { ConvertToBugModal } from '@/features/bugs/ConvertModals';
import { GoalBugs } from '@/features/bugs/GoalBugs';
import { bugQuery } from '@/features/bugs/queries';
import { DeliverableDrawer } from '@/features/deliverables/DeliverableDrawer';
import { deliverableQuery } from '@/features/deliverables/queries';
import { useProject } from '@/features/projects/project-context';
import { placeQuery } from '@/features/records/queries';
import type { RecordDrawerProps } from '@/features/records/RecordParts';
import { GoalTasks } from '@/features/tasks/GoalTasks';
import { taskQuery } from '@/features/tasks/queries';
import { TaskDrawer } from '@/features/tasks/TaskDrawer';
import { GoalDrawer } from '@/features/week-goals/GoalDrawer';
import { goalQuery } from '@/features/week-goals/queries';
import { type DrawerPlace, useDrawers } from '@/lib/drawers';
import { type Loadable, useLive, useLiveRecord } from '@/lib/live/hooks';
import type { LiveQuery } from '@/lib/live/live-query';
import { CREATE, paths } from '@/lib/paths';
import { Drawer } from '@/ui/Drawer';
import { Loaded } from '@/ui/States';
import { NewRecordDrawer } from './NewRecordDrawer';

interface OpenedProps<Item> extends DrawerPlace {
  query: (projectId: string, id: string) => LiveQuery<Item | null>;
  children: (props: RecordDrawerProps<Item>) => ReactNode;
}

export function Opening({ from }: { from: Loadable<unknown> }): ReactNode {
  return (
    <Drawer label="Loading" heading={<></>} onClose={useDrawers().close}>
      <Loaded from={{ ...from, data: undefined }}>{() => null}</Loaded>
    </Drawer>
  );
}

/** The link may be from before a conversion. */
function Elsewhere({ kind, id }: DrawerPlace): ReactNode {
  const drawers = useDrawers();
  const { project } = useProject();
  const loaded = useLive(placeQuery(id, project.id));
  const place = loaded.data;
  if (place === null || place?.kind === 'project' || (place && place.project_id !== project.id))
    return <Redirect replace to={paths.notFound} />;
  return place && place.kind !== kind ? (
    <Redirect replace to={drawers.hrefOf(place.kind, id)} />
  ) : (
    <Opening from={loaded} />
  );
}

function Opened<Item extends VersionedRecord & { project_id: string }>({
  kind,
  id,
  query,
  children,
}: OpenedProps<Item>): ReactNode {
  const { project } = useProject();
  const { close } = useDrawers();
  const loaded = useLiveRecord(query(project.id, id));
  if (loaded.data === undefined) return <Opening from={loaded} />;
  if (loaded.data?.project_id !== project.id) return <Elsewhere kind={kind} id={id} />;
  return children({ record: loaded.data, isGone: loaded.isGone, onClose: close });
}

function Existing(place: DrawerPlace): ReactNode {
  switch (place.kind) {
    case 'task':
      return (
        <Opened {...place} query={taskQuery}>
          {(props) => <TaskDrawer {...props} ConvertModal={ConvertToBugModal} />}
        </Opened>
      );
    case 'bug':
      return (
        <Opened {...place} query={bugQuery}>
          {(props) => <BugDrawer {...props} />}
        </Opened>
      );
    case 'blocker':
      return (
        <Opened {...place} query={blockerQuery}>
          {(props) => <BlockerDrawer {...props} />}
        </Opened>
      );
    case 'deliverable':
      return (
        <Opened {...place} query={deliverableQuery}>
          {(props) => <DeliverableDrawer {...props} />}
        </Opened>
      );
    case 'goal':
      return (
        <Opened {...place} query={goalQuery}>
          {(props) => (
            <GoalDrawer {...props}>
              <GoalBlockers goal={props.record} />
              <GoalTasks goal={props.record} />
              <GoalBugs goal={props.record} />
            </GoalDrawer>
          )}
        </Opened>
      );
  }
}

/** The open drawer of the project in context. It is keyed by its record, so that text typed in one can never land in another. */
export default function RecordDrawers(): ReactNode {
  const { stack, close } = useDrawers();
  const place = stack?.at(-1);
  if (!stack) return <Redirect replace to={paths.notFound} />;
  if (!place) return null;
  if (place.id !== CREATE) return <Existing key={`${place.kind} ${place.id}`} {...place} />;
  return (
    <NewRecordDrawer
      kind={place.kind}
      goalId={stack.find(({ kind, id }) => kind === 'goal' && id !== CREATE)?.id}
      onClose={close}
    />
  );
}
