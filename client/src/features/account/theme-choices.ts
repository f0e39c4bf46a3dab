import { type LucideIcon, Monitor, Moon, Sun } from 'lucide-react';
import { t } from '@contract/message-text';
import type { Theme } from '@/lib/theme';

export const THEME_CHOICES: { value: Theme; label: string; icon: LucideIcon }[] = [
  { value: 'system', label: t('Follow the system'), icon: Monitor },
  { value: 'light', label: t('Light'), icon: Sun },
  { value: 'dark', label: t('Dark'), icon: Moon },
];
