import { KPI_MESSAGES } from '@contract/kpis';
import { t, textOf } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { FREQUENCY_LABELS } from '@contract/recurrence';
import type { FormErrors } from '@/lib/forms/use-form';
import type { FieldViews } from '@/ui/ConflictDialog';
import { labelsFor } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import type { Kpi } from './queries';

export type KpiValues = Pick<
  Kpi,
  'name' | 'description' | 'code' | 'frequency' | 'assignee_ids' | 'unit' | 'is_running'
> & { value: number | null };

export const BLANK_KPI: KpiValues = {
  name: '',
  description: null,
  code: null,
  frequency: 'WEEKLY',
  assignee_ids: [],
  unit: '',
  value: null,
  is_running: true,
};

export const validateKpi = ({ name, unit, value }: KpiValues): FormErrors<KpiValues> => ({
  name: !name.trim() && KPI_MESSAGES.nameRequired,
  unit: !unit.trim() && KPI_MESSAGES.unitRequired,
  value: value === null ? KPI_MESSAGES.targetRequired : value <= 0 && KPI_MESSAGES.target,
});

export const kpiViews = (people: Option[]): FieldViews<KpiValues> => ({
  name: [t('Name')],
  description: [t('Description')],
  code: [t('Code')],
  frequency: [t('Frequency'), (frequency) => textOf(FREQUENCY_LABELS[frequency])],
  assignee_ids: [t('Assignees'), (ids) => labelsFor(people, ids)],
  unit: [t('Unit')],
  value: [t('Target'), (value) => value !== null && formatNumber(value)],
  is_running: [t('State'), (isRunning) => (isRunning ? t('Running') : t('Stopped'))],
});
