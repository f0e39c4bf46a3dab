import { defineMessages, type Message } from './messages';

const COUNTED = defineMessages('holding', {
  allocations: '{count, plural, one {# future allocation} other {# future allocations}}',
  timeRequests: '{count, plural, one {# future time request} other {# future time requests}}',
  ownedKpis: '{count, plural, one {# KPI ownership} other {# KPI ownerships}}',
  kpiTargets: '{count, plural, one {# KPI target} other {# KPI targets}}',
  leadRoles: '{count, plural, one {# lead role} other {# lead roles}}',
  managementGoals: '{count, plural, one {# management goal} other {# management goals}}',
  bugs: '{count, plural, one {# open bug} other {# open bugs}}',
  releaseItems: '{count, plural, one {# open release item} other {# open release items}}',
  tasks: '{count, plural, one {# open task} other {# open tasks}}',
  ownedProcesses: '{count, plural, one {# process ownership} other {# process ownerships}}',
  processRoles: '{count, plural, one {# process role} other {# process roles}}',
  qcRoles: '{count, plural, one {# QC role} other {# QC roles}}',
  repeatingTasks: '{count, plural, one {# repeating task} other {# repeating tasks}}',
  ledTeams: '{count, plural, one {# team leadership} other {# team leaderships}}',
});

/** What someone may hold when they leave. A noun is a key, and is the same in every language. */
const BY_NOUN = {
  'future allocation': COUNTED.allocations,
  'future time request': COUNTED.timeRequests,
  'KPI ownership': COUNTED.ownedKpis,
  'KPI target': COUNTED.kpiTargets,
  'lead role': COUNTED.leadRoles,
  'management goal': COUNTED.managementGoals,
  'open bug': COUNTED.bugs,
  'open release item': COUNTED.releaseItems,
  'open task': COUNTED.tasks,
  'process ownership': COUNTED.ownedProcesses,
  'process role': COUNTED.processRoles,
  'QC role': COUNTED.qcRoles,
  'repeating task': COUNTED.repeatingTasks,
  'team leadership': COUNTED.ledTeams,
};

export type HoldingNoun = keyof typeof BY_NOUN;
export const HOLDING_NOUNS = Object.keys(BY_NOUN) as HoldingNoun[];

/** Such as "2 open tasks". */
export const wordsOfHolding = ({ noun, count }: { noun: HoldingNoun; count: number }): Message =>
  BY_NOUN[noun]({ count });
