/** For ESLint, which cannot read the type of a component's file. vue-tsc uses the real one. */
declare module '*.vue' {
  import type { Component } from 'vue';
  const component: Component;
  export default component;
}
