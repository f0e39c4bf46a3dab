import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App, loadFirstPage } from './App';
import { installBackGuard } from '@/lib/dom/back-guard';
import { installDoubleClickGuard } from '@/lib/dom/double-click-guard';
import { installDraftCleanUp } from '@/lib/forms/draft-storage';
import { applyStoredTheme } from '@/lib/theme';
import { installClippedTextTips } from '@/ui/clipped-text';

applyStoredTheme();
installBackGuard();
installClippedTextTips();
installDoubleClickGuard();
installDraftCleanUp();

export async function render(): Promise<void> {
  const root = document.getElementById('root');
  // A failure shows when the page is drawn.
  await loadFirstPage().catch(() => undefined);
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
