import { RECORD_ROWS } from './records';
import { DOCUMENT_ROWS } from './documents';
import { FINDING_ROWS } from './finding';
import { IMPORT_ROWS } from './imports';
import { INTEGRATION_ROWS } from './integrations';
import { OUTBOUND_ROWS } from './outbound';
import { PEOPLE_ROWS } from './people';
import { PERFORMANCE_ROWS } from './performance';
import { PLANNING_ROWS } from './planning';
import { POINT_ROWS } from './points';
import { PROBLEM_ROWS } from './problems';
import { PROCESS_ROWS } from './processes';
import { RELEASE_ROWS } from './releases';
import { REQUEST_ROWS } from './requests';
import { RESOURCE_ROWS } from './resources';
import { TRACKER_ROWS } from './tracker';
import { WEEK_REVIEW_ROWS } from './week-reviews';
import { BILLING_ROWS } from './billing';

/** Each route, with who may call it and a request that is valid. */
export const TABLE = {
  ...PEOPLE_ROWS,
  ...INTEGRATION_ROWS,
  ...OUTBOUND_ROWS,
  ...PLANNING_ROWS,
  ...PROBLEM_ROWS,
  ...RELEASE_ROWS,
  ...DOCUMENT_ROWS,
  ...IMPORT_ROWS,
  ...RECORD_ROWS,
  ...FINDING_ROWS,
  ...REQUEST_ROWS,
  ...RESOURCE_ROWS,
  ...POINT_ROWS,
  ...WEEK_REVIEW_ROWS,
  ...PROCESS_ROWS,
  ...PERFORMANCE_ROWS,
  ...TRACKER_ROWS,
  ...BILLING_ROWS,
};
