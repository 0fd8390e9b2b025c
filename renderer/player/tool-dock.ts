import type { Tools, ToolName, ToolTarget } from '../tools';

/** The profiler's and the debugger's panels, whose code is loaded when one is first asked for. */
export class ToolDock {
  private tools: Tools | undefined;
  private target: ToolTarget | undefined;

  constructor(private readonly dock: HTMLElement) {}

  attach(target: ToolTarget | undefined): void {
    this.target = target;
    this.tools?.attach(target);
  }

  async toggle(tool: ToolName): Promise<void> {
    const { mountTools } = await import('../tools');
    if (!this.tools) (this.tools = mountTools(this.dock)).attach(this.target);
    this.tools.toggle(tool);
  }
}
