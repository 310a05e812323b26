package port

import "go.bug.st/serial/enumerator"

func systemPorts() ([]Info, error) {
	details, err := enumerator.GetDetailedPortsList()
	ports := make([]Info, len(details))
	for i, d := range details {
		ports[i].Name = d.Name
		if d.IsUSB {
			ports[i].Model = d.VID + ":" + d.PID
		}
	}
	return ports, err
}
