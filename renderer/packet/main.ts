/** The script of a packet's page. */
import '../ui/tokens.css';
import '../ui/base.css';
import './page.css';
import { createApp } from 'vue';
import { PACKET_ELEMENT, parsePacket } from '#shared/ratings/packet';
import PacketPage from './PacketPage.vue';

const packet = parsePacket(document.getElementById(PACKET_ELEMENT)?.textContent ?? '', document.title);
createApp(PacketPage, { packet }).mount('#app');
