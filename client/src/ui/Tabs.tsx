import type { LucideIcon } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Chip } from './Chip';
import { useTabStrip } from './use-tab-strip';
import './Tabs.css';

export interface Tab<Value> {
  value: Value;
  label: string;
  badge?: string;
  /** Rendered after the label. */
  extra?: ReactNode;
  isDisabled?: boolean;
  icon?: LucideIcon;
}

interface TabsProps<Value> {
  label: string;
  tabs: Tab<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  variant?: 'tabs' | 'segments';
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  variant = 'tabs',
}: TabsProps<Value>): ReactNode {
  const strip = useTabStrip(value, tabs.length);
  // A URL may name a tab that is gone, and the keyboard must still reach the others.
  const entry = tabs.find((tab) => tab.value === value) ?? tabs[0];
  const moveWithArrows = (event: KeyboardEvent<HTMLElement>, index: number): void => {
    const step = STEPS[event.key];
    if (!step) return;
    const next =
      event.currentTarget.parentElement?.children[(index + step + tabs.length) % tabs.length];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  };

  return (
    <div ref={strip} className={variant} role="tablist" aria-label={label}>
      {tabs.map(({ icon: Icon, ...tab }, index) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          disabled={tab.isDisabled}
          aria-selected={tab.value === value}
          tabIndex={tab.value === entry?.value ? 0 : -1}
          onClick={() => onChange(tab.value)}
          onKeyDown={(event) => moveWithArrows(event, index)}
        >
          {Icon && <Icon aria-hidden />}
          <span className={Icon ? 'narrow-hidden' : 'tab-label truncate'}>{tab.label}</span>
          {tab.badge && <Chip>{tab.badge}</Chip>}
          {tab.extra}
        </button>
      ))}
    </div>
  );
}
