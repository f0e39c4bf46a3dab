import type { ReactNode } from 'react';
import './Keys.css';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

export function Keys({ of }: { of: string | undefined }): ReactNode {
  return of && <kbd className="keys">{IS_APPLE ? of.replace('Ctrl', '⌘') : of}</kbd>;
}
