import type { Component } from 'vue';

export interface MenuItem {
  label: string;
  description?: string;
  icon?: Component;
  /** Given for one of several choices, of which one is checked. */
  checked?: boolean;
  run: () => unknown;
}
