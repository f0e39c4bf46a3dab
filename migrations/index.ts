import { Outbox1798156800000 } from './1798156800000-outbox';
import { People1798156800001 } from './1798156800001-people';
import { StudioDefaults1798156800002 } from './1798156800002-studio-defaults';
import { Work1798156800003 } from './1798156800003-work';
import { Activity1798156800004 } from './1798156800004-activity';
import { Files1798156800005 } from './1798156800005-files';
import { BugsAndBlockers1798156800006 } from './1798156800006-bugs-and-blockers';
import { CommentsAndNotifications1798156800007 } from './1798156800007-comments-and-notifications';
import { Requests1798156800008 } from './1798156800008-requests';
import { Administration1798156800009 } from './1798156800009-administration';
import { Mail1798156800010 } from './1798156800010-mail';
import { ReleasesAndDocuments1798156800011 } from './1798156800011-releases-and-documents';
import { RecurringWork1798156800012 } from './1798156800012-recurring-work';
import { Performance1798156800013 } from './1798156800013-performance';
import { Planning1798156800014 } from './1798156800014-planning';
import { Points1798156800015 } from './1798156800015-points';
import { WeekReviews1798156800016 } from './1798156800016-week-reviews';
import { Operations1798156800017 } from './1798156800017-operations';
import { SearchAndTrash1798156800018 } from './1798156800018-search-and-trash';
import { WorkImports1798156800019 } from './1798156800019-work-imports';
import { Integrations1798156800020 } from './1798156800020-integrations';
import { StudioIdentity1798156800021 } from './1798156800021-studio-identity';
import { Outbound1798156800022 } from './1798156800022-outbound';
import { TokenInvitations1798156800023 } from './1798156800023-token-invitations';
import { DatedTerms1798156800024 } from './1798156800024-dated-terms';
import { ConfirmedPoints1798156800025 } from './1798156800025-confirmed-points';
import { PaidPayments1798156800026 } from './1798156800026-paid-payments';
import { KeptDecisions1798156800027 } from './1798156800027-kept-decisions';
import { FormerFields1798156800028 } from './1798156800028-former-fields';
import { KeywordsAndFormerAddresses1798156800029 } from './1798156800029-keywords-and-former-addresses';
import { RecordKinds1798156800030 } from './1798156800030-record-kinds';
import { Languages1798156800031 } from './1798156800031-languages';
import { InboxOrder1798156800032 } from './1798156800032-inbox-order';
import { Tracker1798156800033 } from './1798156800033-tracker';
import { MovingIn1798156800034 } from './1798156800034-moving-in';
import { HoursAndBilling1798156800035 } from './1798156800035-hours-and-billing';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS = [
  Outbox1798156800000,
  People1798156800001,
  StudioDefaults1798156800002,
  Work1798156800003,
  Activity1798156800004,
  Files1798156800005,
  BugsAndBlockers1798156800006,
  CommentsAndNotifications1798156800007,
  Requests1798156800008,
  Administration1798156800009,
  Mail1798156800010,
  ReleasesAndDocuments1798156800011,
  RecurringWork1798156800012,
  Performance1798156800013,
  Planning1798156800014,
  Points1798156800015,
  WeekReviews1798156800016,
  Operations1798156800017,
  SearchAndTrash1798156800018,
  WorkImports1798156800019,
  Integrations1798156800020,
  StudioIdentity1798156800021,
  Outbound1798156800022,
  TokenInvitations1798156800023,
  DatedTerms1798156800024,
  ConfirmedPoints1798156800025,
  PaidPayments1798156800026,
  KeptDecisions1798156800027,
  FormerFields1798156800028,
  KeywordsAndFormerAddresses1798156800029,
  RecordKinds1798156800030,
  Languages1798156800031,
  InboxOrder1798156800032,
  Tracker1798156800033,
  MovingIn1798156800034,
  HoursAndBilling1798156800035,
];
