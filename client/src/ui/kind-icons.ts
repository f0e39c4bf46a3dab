import type { SearchKind } from '@contract/search';
import type { TrashKind } from '@contract/trash';
import {
  BugIcon,
  FileText,
  Flag,
  FolderKanban,
  Footprints,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  OctagonAlert,
  Puzzle,
  Rocket,
  SquareCheck,
  Target,
  UserRound,
} from 'lucide-react';

export const KIND_ICONS: Record<SearchKind | TrashKind, LucideIcon> = {
  task: SquareCheck,
  bug: BugIcon,
  goal: Target,
  blocker: OctagonAlert,
  step: Footprints,
  milestone: Flag,
  feature: Puzzle,
  release: Rocket,
  'release-item': ListChecks,
  document: FileText,
  comment: MessageSquare,
  project: FolderKanban,
  member: UserRound,
};
