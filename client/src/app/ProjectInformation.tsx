import type { ReactNode } from 'react';
import { Milestones } from '@/features/milestones/Milestones';
import { Information } from '@/features/projects/Information';
import { useProject } from '@/features/projects/project-context';

export default function ProjectInformation(): ReactNode {
  return (
    <Information>{useProject().project.management_type === 'GOAL' && <Milestones />}</Information>
  );
}
