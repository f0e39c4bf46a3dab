import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { type DrawerKind, isDrawerKind } from '@contract/pages';
import type { VersionedRecord } from '@contract/realtime';
import { BlockerDrawer } from '@/features/blockers/BlockerDrawer';
import { GoalBlockers } from '@/features/blockers/BlockerRow';
import { blockerQuery } from '@/features/blockers/queries';
import { BugDrawer } from '@/features/bugs/BugDrawer';
import { ConvertToBugModal } from '@/features/bugs/ConvertModals';
import { GoalBugs } from '@/features/bugs/GoalBugs';
import { bugQuery } from '@/features/bugs/queries';
import { DeliverableDrawer } from '@/features/deliverables/DeliverableDrawer';
import { deliverableQuery } from '@/features/deliverables/queries';
import { DocumentDrawer } from '@/features/documents/DocumentDrawer';
import { documentQuery } from '@/features/documents/queries';
import { Company } from '@/features/projects/Company';
import { useProject } from '@/features/projects/project-context';
import { placeQuery } from '@/features/records/queries';
import type { RecordDrawerProps } from '@/features/records/RecordParts';
import { releaseItemQuery } from '@/features/releases/queries';
import { ReleaseItemDrawer } from '@/features/releases/ReleaseItemDrawer';
import { GoalTasks } from '@/features/tasks/GoalTasks';
import { GoalWithTasksDrawer } from '@/features/tasks/GoalWithTasksDrawer';
import { taskQuery } from '@/features/tasks/queries';
import { TaskDrawer } from '@/features/tasks/TaskDrawer';
import { goalQuery } from '@/features/week-goals/queries';
import { type DrawerPlace, useDrawers } from '@/lib/drawers';
import { type Loadable, useLive, useLiveRecord } from '@/lib/live/hooks';
import type { LiveQuery } from '@/lib/live/live-query';
import { CREATE, paths } from '@/lib/paths';
import { Drawer, DrawerTools } from '@/ui/Drawer';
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
  if (place === undefined) return <Opening from={loaded} />;
  if (place?.project_id !== project.id || !isDrawerKind(place.kind))
    return <Redirect replace to={paths.notFound} />;
  return place.kind === kind ? (
    <Opening from={loaded} />
  ) : (
    <Redirect replace to={drawers.hrefOf(place.kind, id)} />
  );
}

function Opened<Item extends VersionedRecord & { project_id: string | null }>({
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
  return (
    <DrawerTools value={<Company recordId={id} />}>
      {children({ record: loaded.data, isGone: loaded.isGone, onClose: close })}
    </DrawerTools>
  );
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
    case 'release-item':
      return (
        <Opened {...place} query={releaseItemQuery}>
          {(props) => <ReleaseItemDrawer {...props} />}
        </Opened>
      );
    case 'document':
      return (
        <Opened {...place} query={documentQuery}>
          {(props) => <DocumentDrawer {...props} />}
        </Opened>
      );
    case 'goal':
      return (
        <Opened {...place} query={goalQuery}>
          {(props) => (
            <GoalWithTasksDrawer {...props}>
              <GoalBlockers goal={props.record} />
              <GoalTasks goal={props.record} />
              <GoalBugs goal={props.record} />
            </GoalWithTasksDrawer>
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
  const idOf = (outer: DrawerKind): string | undefined =>
    stack.find(({ kind, id }) => kind === outer && id !== CREATE)?.id;
  return (
    <NewRecordDrawer
      kind={place.kind}
      goalId={idOf('goal')}
      releaseItemId={idOf('release-item')}
      onClose={close}
    />
  );
}
