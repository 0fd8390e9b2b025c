import type { mountTools } from '../tools';
import type { Runtime } from './runtime';

type Tool = 'profiler' | 'debugger';

/** The profiler's and the debugger's panels, whose code is loaded when one is first asked for. */
export class ToolDock {
  private tools: ReturnType<typeof mountTools> | undefined;
  private runtime: Runtime | undefined;

  constructor(private readonly dock: HTMLElement) {}

  attach(runtime: Runtime | undefined): void {
    this.runtime = runtime;
    this.tools?.attach(runtime);
  }

  async toggle(tool: Tool): Promise<void> {
    const { mountTools } = await import('../tools');
    if (!this.tools) (this.tools = mountTools(this.dock)).attach(this.runtime);
    this.tools.toggle(tool);
  }
}
