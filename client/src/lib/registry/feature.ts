import type { LucideIcon } from 'lucide-react';
import type { FC } from 'react';
import type { Day } from '@contract/dates';
import type { KindName } from '@contract/record-kinds';
import type { Goal, HistoryLine, Profile, Project, Schemas, Task } from '../api/types';
import type { DrawerRef } from '../drawers';
import type { Lazy } from '../lazy';
import type { LiveCache } from '../live/live-cache';
import type { ShortcutName } from '../shortcuts';
import type { Studio } from '../studio';

/**
 * What a feature adds to the app. It exports one as `feature` from its `feature.ts`.
 * That file is in the first download, so it must load its screens lazily.
 */
export interface Feature {
  routes?: FeatureRoute[];
  menu?: (studio: Studio) => MenuEntry[];
  projectTabs?: ProjectTab[];
  quickCreate?: QuickCreateChoice[];
  kinds?: Partial<Record<KindName, KindConfig>>;
  /** Components that it shows inside other features' screens. */
  slots?: { [Name in keyof SlotProps]?: SlotContent<SlotProps[Name]> };
}

/** Lower comes first. Leave gaps, so that a new feature fits in between. */
export interface Ordered {
  order: number;
}

export interface FeatureRoute {
  /** Its parameters are the screen's props. End it with `/*?` if drawers open over the page. */
  path: string;
  /** Others get "Page not found", since a 403 from the screen's API would sign them out. */
  isFor: (me: Profile) => boolean;
  /** It is mounted afresh for another `id`, but not for another `openId`. */
  Screen: Lazy<{ id: string; openId?: string }>;
  /** If the app opens on this route, its first render waits for this. */
  prepare?: (cache: LiveCache) => Promise<void>;
}

export const MENU_SECTIONS = [
  'Main',
  'Pinned',
  'Request',
  'Releases',
  'Success Factors',
  'HR',
  'System Settings',
  'Links',
] as const;

/** It is shown only to those who may open its route. */
export interface MenuEntry extends Ordered {
  section: (typeof MENU_SECTIONS)[number];
  label: string;
  icon: LucideIcon;
  /** Shown in place of the icon, which would not tell such entries apart. */
  avatar?: { id: string; name: string; logo: string | null };
  /** The entry is current on every page under this path. A link to another site has none. */
  path?: string;
  /** By default its first child's, or else its path. */
  href?: string;
  children?: { label: string; href: string }[];
  isHidden?: boolean;
  /** Other words that find it in the palette. */
  keywords?: string;
}

export interface ProjectTab extends Ordered {
  /** Its `?t=` in the address. */
  value: string;
  label: string;
  isFor?: (me: Profile, project: Project) => boolean;
  /** The route of a drawer that the tab renders itself. */
  drawerPath?: (projectId: string) => string;
  badge?: (me: Profile) => TabBadge;
  Screen: FC;
}

export interface TabBadge {
  count: keyof Schemas['TabCounts'];
  tone?: 'brand' | 'danger';
}

export interface QuickCreateChoice extends Ordered {
  /** Its `?new=` in the address. If it is a kind, that kind's `NewDrawer` opens in a project. */
  value: string;
  label: string;
  icon: LucideIcon;
  shortcut?: ShortcutName;
  isFor?: (me: Profile) => boolean;
  /** For a record that belongs to no project. */
  Drawer?: FC<{ onClose: () => void }>;
  /** A page to go to instead. */
  href?: string;
}

export interface NewDrawerProps {
  projectId: string;
  /** The week on screen, or else the current one. */
  week: Day;
  /** By kind, the ids of the records whose drawers it was opened from. */
  parentIds: Partial<Record<DrawerRef['kind'], string>>;
  onClose: () => void;
}

export interface KindConfig {
  /** For search hits and the trash. */
  icon?: LucideIcon;
  Drawer?: Lazy<DrawerRef>;
  NewDrawer?: FC<NewDrawerProps>;
  /** Who may create one in an open project. By default, those who work in it. */
  canCreate?: (me: Profile, project: Project) => boolean;
  /** Which projects have this kind. By default, all. */
  existsIn?: (project: Project) => boolean;
  history?: HistoryWords;
}

export type HistoryFields = Record<string, [noun: string, format: (value: never) => string]>;

export interface HistoryWords {
  /** By default, "created the" and the kind. */
  created?: string;
  statusLabels?: Record<string, string>;
  /** Added to the fields that most kinds have. */
  fields?: HistoryFields;
  /** Words for a line that is no plain edit, such as a confirmation. */
  describe?: (line: HistoryLine) => string | undefined;
}

export interface SlotProps {
  banner: object;
  'header-tools': object;
  'workspace-requests': object;
  'work-drawer': {
    record: {
      id: string;
      prefix_code: string;
      estimate_hour: number | null;
      subtask_hours?: number | null;
    };
  };
  'above-projects': object;
  'project-information': object;
  'goal-drawer': { goal: Goal };
  'convert-task': { task: Task; onClose: () => void };
}

export interface SlotContent<Props> extends Ordered {
  isFor?: (me: Profile) => boolean;
  Component: FC<Props>;
}
