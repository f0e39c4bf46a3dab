import { createContext, type ReactNode, useContext } from 'react';
import type { Project } from '@/lib/api/types';
import { Avatar } from '@/ui/Avatar';
import { SelectField } from '@/ui/fields/SelectField';
import { useProject } from './project-context';

interface Choice {
  projects: Project[];
  choose: (id: string) => void;
}

/** Given where a record is made outside any project, so that its form asks for one. */
export const ProjectChoice = createContext<Choice | null>(null);

/** A draft that can change its project is kept apart from each project's own. */
export function useDraftPlace(): string {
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
      label="Project"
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
