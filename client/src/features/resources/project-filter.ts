import type { Period } from '@contract/dates';
import { t } from '@contract/message-text';
import { PROJECT_STATUSES, PROJECT_TYPES } from '@contract/projects';
import { RUNNING_PROJECT_STATUSES } from '@contract/recurrence';
import type { QueryOf } from '@/lib/api/requests';
import { pageIn, type UrlState } from '@/lib/url-state';
import type { Facet } from '@/ui/fields/FacetFilter';
import { STATUS_OPTIONS, TYPE_OPTIONS } from '../projects/project-labels';

export const PROJECT_FACETS: Facet[] = [
  { name: 'status', title: t('Status'), options: STATUS_OPTIONS, isMultiple: true },
  { name: 'type', title: t('Type'), options: TYPE_OPTIONS, isMultiple: true },
];

export const projectFilterIn = (
  url: UrlState,
  { start_date, end_date }: Period,
): QueryOf<'/v1/projects/timeline'> => ({
  start_date,
  end_date,
  name: url.text('q'),
  statuses: url.choices('status', PROJECT_STATUSES) ?? RUNNING_PROJECT_STATUSES,
  types: url.choices('type', PROJECT_TYPES),
  page: pageIn(url),
});
