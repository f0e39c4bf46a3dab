import { t, textOf } from '@contract/message-text';
import { nounOf, type DrawerKind } from '@contract/record-kinds';
import { TASK_MESSAGES } from '@contract/tasks';
import { FolderKanban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { validate as isUuid } from 'uuid';
import { useRoute } from 'wouter';
import { ProjectChoice } from '@/features/projects/ProjectChoice';
import { InProject } from '@/features/projects/ProjectProvider';
import { workedProjectsQuery } from '@/features/projects/queries';
import { useKept } from '@/lib/forms/use-kept';
import { usePreload } from '@/lib/lazy';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useRegistry } from '@/lib/registry/registry';
import { Drawer } from '@/ui/Drawer';
import { SelectField } from '@/ui/fields/SelectField';
import { named } from '@/ui/Picker';
import { EmptyState, Loaded } from '@/ui/States';
import { NewRecordDrawer } from './NewRecordDrawer';
import { useUrlState } from '@/lib/url-state';

interface QuickCreateProps {
  kind: DrawerKind;
  onClose: () => void;
}

/** Starts in the project on screen, or else in the one that was chosen last. */
export default function QuickCreateDrawer({ kind, onClose }: QuickCreateProps): ReactNode {
  const [, page] = useRoute<{ id: string }>(`${paths.projects}/:id/*?`);
  const [last, keepLast] = useKept('quick-create', { projectId: '' }, () => true);
  const [chosenId, setChosenId] = useState<string>();
  const filteredIds = useUrlState().ids('project_ids');
  const loaded = useLive(workedProjectsQuery());

  const { existsIn = () => true, NewDrawer } = useRegistry().kinds[kind] ?? {};
  usePreload([NewDrawer], 0);
  const projects = loaded.data?.data.filter(existsIn) ?? [];
  const project =
    [chosenId, page?.id, ...(filteredIds ?? []), last.projectId]
      .map((wanted) => projects.find(({ id }) => id === wanted))
      .find(Boolean) ?? projects[0];
  const choose = (projectId: string): void => {
    setChosenId(projectId);
    keepLast(() => ({ projectId }));
  };

  const noun = nounOf(kind);
  if (!project) {
    return (
      <Drawer label={t('New {noun}', { noun })} isNarrow onClose={onClose}>
        <Loaded from={loaded}>
          {() => (
            <EmptyState
              icon={FolderKanban}
              title={textOf(TASK_MESSAGES.projectRequired)}
              hint={t(
                "You are in no open project that can take a {noun}. Ask a project's lead to add you.",
                { noun },
              )}
            />
          )}
        </Loaded>
      </Drawer>
    );
  }
  // The project on screen cannot take it, and another must not be chosen unnoticed.
  if (!chosenId && isUuid(page?.id) && project.id !== page?.id) {
    return (
      <Drawer label={t('New {noun}', { noun })} isNarrow onClose={onClose}>
        <SelectField
          label={t('Project')}
          placeholder={t('Choose a project')}
          hint={t('You cannot add a {noun} to the project on screen.', { noun })}
          options={named(projects)}
          value={null}
          onChange={choose}
        />
      </Drawer>
    );
  }
  return (
    <ProjectChoice value={{ projects, choose }}>
      <InProject project={project}>
        <NewRecordDrawer kind={kind} parentIds={{}} onClose={onClose} />
      </InProject>
    </ProjectChoice>
  );
}
