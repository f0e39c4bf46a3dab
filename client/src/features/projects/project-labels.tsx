import {
  MANAGEMENT_TYPES,
  type ManagementType,
  PROJECT_STATUS_LABELS,
  PROJECT_STATUSES,
  PROJECT_TYPES,
  type ProjectStatus,
  type ProjectType,
  VISIBILITIES,
  type Visibility,
} from '@contract/projects';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { Chip, type Tone } from '@/ui/Chip';
import { labelled } from '@/ui/Picker';

export const TYPE_LABELS: Record<ProjectType, string> = {
  EXTERNAL: t('External'),
  INTERNAL: t('Internal'),
};
export const VISIBILITY_LABELS: Record<Visibility, string> = {
  PUBLIC: t('Public'),
  PRIVATE: t('Private'),
};
export const MANAGEMENT_LABELS: Record<ManagementType, string> = {
  GOAL: t('Weekly goals'),
  TASK: t('Tasks only'),
};

export const STATUS_OPTIONS = labelled(PROJECT_STATUSES, PROJECT_STATUS_LABELS);
export const TYPE_OPTIONS = labelled(PROJECT_TYPES, TYPE_LABELS);
export const VISIBILITY_OPTIONS = labelled(VISIBILITIES, VISIBILITY_LABELS);
export const MANAGEMENT_OPTIONS = labelled(MANAGEMENT_TYPES, MANAGEMENT_LABELS);

export const LEAD_LABELS = {
  project_manager_id: t('Project manager'),
  product_owner_id: t('Product owner'),
  tech_lead_id: t('Tech lead'),
  qc_id: 'QC',
};
export const LEAD_FIELDS = Object.keys(LEAD_LABELS) as (keyof typeof LEAD_LABELS)[];

const STATUS_TONES: Record<ProjectStatus, Tone> = {
  TO_DO: 'neutral',
  IN_PROGRESS: 'info',
  PENDING: 'warning',
  COMPLETED: 'success',
  CLOSE: 'neutral',
};

export function ProjectStatusChip({ status }: { status: ProjectStatus }): ReactNode {
  return <Chip tone={STATUS_TONES[status]}>{textOf(PROJECT_STATUS_LABELS[status])}</Chip>;
}

export function PrivateMark({ visibility }: { visibility: Visibility }): ReactNode {
  return (
    visibility === 'PRIVATE' && <Lock className="muted" role="img" aria-label={t('Private')} />
  );
}
