import { createContext, type ReactNode, useContext } from 'react';
import { t } from '@contract/message-text';
import type { Project } from '@/lib/api/types';
import { Avatar } from '@/ui/Avatar';
import { SelectField } from '@/ui/fields/SelectField';
import { useProject } from './project-context';

interface Choice {
  projects: Project[];
  choose: (id: string) => void;
}

/** Provided by Quick create, so that the form shows a project field. */
export const ProjectChoice = createContext<Choice | null>(null);

/** Quick create's draft is stored separately from each project's own. */
export function useDraftScope(): string {
  const { project } = useProject();
  return useContext(ProjectChoice) ? 'anywhere' : project.id;
}

/** `onChange` is for dropping the values that belong to the project that was chosen before. */
export function ProjectField({ onChange }: { onChange: () => void }): ReactNode {
  const { project } = useProject();
  const choice = useContext(ProjectChoice);
  if (!choice) return null;
  return (
    <SelectField
      label={t('Project')}
      options={choice.projects.map((each) => ({
        value: each.id,
        label: each.name,
        hint: each.prefix,
        icon: <Avatar of={each} />,
      }))}
      value={project.id}
      onChange={(id) => {
        if (id !== project.id) onChange();
        choice.choose(id);
      }}
    />
  );
}
